"""AWS over HTTP, for the containers: each call is passed on to the sandbox's account in this process."""

import json
import re
from urllib.parse import unquote

from botocore.exceptions import ClientError

from infinito.runtime.aws import aws_client
from infinito_tools.sandbox.loopback import Request, Response, text_response

_SIGNED_FOR = re.compile(r"/([\w-]+)/aws4_request")
_JSON = "application/x-amz-json-1.1"


def answer(request: Request) -> Response:
    (service,) = _SIGNED_FOR.findall(request.headers["authorization"])
    try:
        return _from_s3(request) if service == "s3" else _from_json_service(service, request)
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if service == "s3":
            return text_response(f"<Error><Code>{code}</Code></Error>", 400, "application/xml")
        return text_response(json.dumps({"__type": code}), 400, _JSON)


def _from_json_service(service: str, request: Request) -> Response:
    operation = request.headers["x-amz-target"].rpartition(".")[2]
    result = aws_client(service)._make_api_call(operation, request.json)
    return text_response(json.dumps(result, default=lambda moment: moment.timestamp()), 200, _JSON)


def _from_s3(request: Request) -> Response:
    bucket, _, key = unquote(request.path).removeprefix("/").partition("/")
    if not key:
        listed = aws_client("s3").list_objects_v2(Bucket=bucket).get("Contents", ())
        contents = "".join(f"<Contents><Key>{each['Key']}</Key></Contents>" for each in listed)
        return text_response(f"<ListBucketResult>{contents}</ListBucketResult>", 200, "application/xml")
    if request.method == "GET":
        return Response(200, aws_client("s3").get_object(Bucket=bucket, Key=key)["Body"].read())
    if request.method == "DELETE":
        aws_client("s3").delete_object(Bucket=bucket, Key=key)
        return Response(204)
    aws_client("s3").put_object(Bucket=bucket, Key=key, Body=request.body)
    return Response(200)
