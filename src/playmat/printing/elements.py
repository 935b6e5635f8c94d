"""Reading and writing the attributes of a parsed SVG element."""

from xml.etree.ElementTree import Element


def view_box(svg: Element) -> list[float]:
    """Left, top, width and height."""
    return [float(number) for number in svg.attrib["viewBox"].replace(",", " ").split()]


def edges(width: float, height: float) -> dict[str, str]:
    """The attributes of a rectangle that is centred on the origin."""
    lengths = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    return {name: f"{length:g}" for name, length in lengths.items()}
