"""Using the preview of an import as a person does: by the labels of its boxes."""

from tests.helpers import workbook


def preview(phone, data, **fields):
    """The preview of a file, of a CSV's lines, or of a workbook with such lines for each sheet."""
    if isinstance(data, tuple):
        data = workbook(*([line.split(",") for line in sheet] for sheet in data))
    elif isinstance(data, list):
        data = "\n".join(data).encode()
    return phone.get("/import").press("Preview", {"file": ("scores.csv", data)} | fields)


def box(page, label, position=0):
    """The name of a box. Of several with this label, `position` says which."""
    by_label = [page.soup.find(id=each.get("for")) for each in page.soup("label", string=label)]
    return (by_label or page.soup(attrs={"aria-label": label}))[position]["name"]


def twin_choice(page, choice):
    """The field that makes this choice for the first match that is very like a stored one."""
    button = page.soup.select_one(f".previewed-match [value^={choice}]")
    return {button["name"]: button["value"]}


def say(page, label, words):
    """Choose an option in one of the sheet's menus, and see what follows."""
    name = box(page, label)
    option = page.soup.find("select", attrs={"name": name}).find("option", string=words)
    return page.press("Check again", {name: option["value"]})


def chosen(page, label):
    return page.soup.find(attrs={"name": box(page, label)}).select_one("[selected]").text


def totals(page):
    """The totals of each match that is shown, by name."""
    return [
        dict(zip(*([c.text for c in table.select(s)] for s in ("bdi", "td b")), strict=True))
        for table in page.soup.select(".previewed")
    ]
