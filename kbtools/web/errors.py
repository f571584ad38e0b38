"""Errors as responses: `{"error": MESSAGE}`. No message is logged: it may quote a case."""

import traceback

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import kbtools

_FAULTS_SHOWN = 5
_STATUS = {
    kbtools.ConflictError: 412,
    kbtools.CaseError: 422,
    kbtools.ChecksFailedError: 422,
    kbtools.StoreError: 409,
}


def answer_errors(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, kbtools.KbtoolsError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    return refusal(error)


def refusal(error: Exception) -> JSONResponse:
    """A 4xx response. An HTTPException's detail may be a dict, which is then the whole body."""
    if isinstance(error, HTTPException):
        body = error.detail if isinstance(error.detail, dict) else {"error": error.detail}
        return JSONResponse(body, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        shown = error.errors()[:_FAULTS_SHOWN]
        faults = (f"{'.'.join(map(str, e['loc'][1:] or e['loc']))}: {e['msg']}" for e in shown)
        return _said("; ".join(faults) + ".", 400)
    return _said(str(error), next((s for k, s in _STATUS.items() if isinstance(error, k)), 400))


def fault(error: Exception) -> JSONResponse:
    """The response to an error that nobody foresaw."""
    if isinstance(error, OSError) and error.filename:
        return _said(
            f"{error.filename}: {error.strerror}. Check the path and its permissions.", 500
        )
    if isinstance(error, UnicodeEncodeError):
        return _said("the request holds half of a Unicode character. Remove it.", 400)
    log_fault(error)
    return _said("kbtools failed on this request. The terminal shows where; please report it.", 500)


def log_fault(error: BaseException) -> None:
    """Tell the terminal an error's kind and the lines that led to it, but never its message."""
    lines = "".join(traceback.format_tb(error.__traceback__))
    kbtools.reports.tell(f"{lines}{type(error).__name__} (its message may quote a case)")


def _said(message: str, status: int) -> JSONResponse:
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)
