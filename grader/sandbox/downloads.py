"""There is no network during grading, confined or not. An address that means the data gives it."""

import email.message
import io
import urllib.error
import urllib.request
import urllib.response
from typing import Any

from grader.sandbox.datafiles import DataServer
from grader.sandbox.late import when_imported

NO_NETWORK = "there is no network during grading"


def install(data: DataServer) -> None:
    open_url = urllib.request.OpenerDirector.open

    def content_at(url: str) -> bytes | None:
        if not (path := data.download(url)):
            return None
        with io.FileIO(path) as file:
            return file.readall()

    def open_offline(opener: Any, fullurl: Any, *args: Any, **kwargs: Any) -> Any:
        url = getattr(fullurl, "full_url", fullurl)
        if url.startswith(("file:", "data:")):
            return open_url(opener, fullurl, *args, **kwargs)
        if (content := content_at(url)) is None:
            raise urllib.error.URLError(NO_NETWORK)
        return urllib.response.addinfourl(io.BytesIO(content), email.message.Message(), url, 200)

    def send(adapter: Any, request: Any, **_: Any) -> Any:
        """In place of the transport of `requests`, so that sessions and streamed downloads work too."""
        from requests import ConnectionError
        from urllib3 import HTTPResponse

        if (content := content_at(request.url)) is None:
            raise ConnectionError(NO_NETWORK)
        headers = {"Content-Type": "text/plain; charset=utf-8", "Content-Length": str(len(content))}
        response = HTTPResponse(io.BytesIO(content), headers, 200, reason="OK", preload_content=False)
        return adapter.build_response(request, response)

    urllib.request.OpenerDirector.open = open_offline  # type: ignore[method-assign,assignment]
    when_imported("requests.adapters", lambda adapters: setattr(adapters.HTTPAdapter, "send", send))
