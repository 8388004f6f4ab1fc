<defs>
<linearGradient id="wood" x1=".1" x2=".9" y2="1"><stop stop-color="#e9c687"/><stop offset="1" stop-color="#d5a962"/></linearGradient>
<linearGradient id="figure" gradientUnits="userSpaceOnUse" spreadMethod="repeat" x2="139" y2="2.2"><stop stop-color="#fff4d6" stop-opacity="0"/><stop offset=".3" stop-color="#fff4d6" stop-opacity=".1"/><stop offset=".6" stop-color="#fff4d6" stop-opacity="0"/><stop offset=".6" stop-color="#784814" stop-opacity="0"/><stop offset=".85" stop-color="#784814" stop-opacity=".04"/><stop offset="1" stop-color="#784814" stop-opacity="0"/></linearGradient>
<linearGradient id="grain" gradientUnits="userSpaceOnUse" spreadMethod="repeat" x2="23" y2="-.2"><stop offset=".26" stop-color="#784814" stop-opacity="0"/><stop offset=".65" stop-color="#784814" stop-opacity=".035"/><stop offset=".74" stop-color="#784814" stop-opacity="0"/></linearGradient>
<linearGradient id="pores" gradientUnits="userSpaceOnUse" spreadMethod="repeat" x2="7" y2=".05"><stop stop-color="#784814" stop-opacity="0"/><stop offset=".29" stop-color="#784814" stop-opacity=".04"/><stop offset=".43" stop-color="#784814" stop-opacity="0"/></linearGradient>
<radialGradient id="black" cx=".36" cy=".3" r=".72"><stop stop-color="#666b71"/><stop offset=".42" stop-color="#24272b"/><stop offset="1" stop-color="#08090b"/></radialGradient>
<radialGradient id="white" cx=".38" cy=".32" r=".76"><stop stop-color="#fff"/><stop offset=".55" stop-color="#f0eee8"/><stop offset="1" stop-color="#c6c2b7"/></radialGradient>
<radialGradient id="shadow"><stop offset=".72" stop-color="#2d1900" stop-opacity=".5"/><stop offset="1" stop-color="#2d1900" stop-opacity="0"/></radialGradient>
</defs>
