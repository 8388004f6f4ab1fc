//! Reads requests. One that cannot be read is answered in the reader's words, not in axum's.

use axum::Extension;
use axum::extract::{self, FromRequest, FromRequestParts, OptionalFromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use wuziqi_core::text::{Language, Text};
use wuziqi_core::{key, tr};

use super::Caller;
use crate::layout::{missing, refusal};

pub struct Query<T>(pub T);

pub struct Path<T>(pub T);

pub struct Form<T>(pub T);

fn bad_request(caller: Option<&Caller>, status: StatusCode) -> Response {
    let text = caller.map_or_else(|| Text::new(Language::default()), |caller| caller.text);
    refusal(status, text, tr!(text, "web-bad-request"))
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Query<T>, Response> {
        let query = extract::Query::try_from_uri(&parts.uri).map(|query| Query(query.0));
        query.map_err(|error| bad_request(parts.extensions.get(), error.status()))
    }
}

impl<T: DeserializeOwned + Send + 'static, S: Send + Sync> OptionalFromRequestParts<S> for Path<T> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Path<T>>, Response> {
        let path = Option::<extract::Path<T>>::from_request_parts(parts, state).await;
        let path = path.map(|path| path.map(|path| Path(path.0)));
        path.map_err(|error| bad_request(parts.extensions.get(), error.status()))
    }
}

impl<T: DeserializeOwned + Send + 'static, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Path<T>, Response> {
        let path = Option::<Path<T>>::from_request_parts(parts, state).await?;
        path.ok_or_else(|| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Form<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Form<T>, Response> {
        let caller = request.extensions().get::<Caller>().copied();
        let form = extract::Form::from_request(request, state).await;
        form.map(|form| Form(form.0)).map_err(|error| bad_request(caller.as_ref(), error.status()))
    }
}

/// Any address that has no route.
pub async fn not_found(Extension(caller): Extension<Caller>) -> Response {
    missing(caller.text, key!("web-no-such-page"))
}

pub fn host_of(headers: &HeaderMap) -> &str {
    headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default()
}
