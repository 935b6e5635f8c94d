"""The page that documents the JSON routes, drawn from their OpenAPI description."""

from typing import Any

from fastapi import APIRouter, Request, Response

from playmat.web.routes.pages import page

router = APIRouter()


@router.get("/docs")
async def reference(request: Request) -> Response:
    """FastAPI's own page would load its scripts from another site."""
    return page(request, "reference.html", api=request.app.openapi(), type_of=_type_of)


def _type_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " or ".join(map(_type_of, schema["anyOf"]))
    return (
        f"list of {_type_of(schema['items'])}" if "items" in schema else schema.get("type", "any")
    )
