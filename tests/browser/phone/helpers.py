def numbers(found):
    return [{"calls": list(r.calls), "tricks": list(r.tricks)} for r in found.match.rounds]


def expect_on_the_server(table):
    table.page.wait_for_url("**/m/*")
    table.expect_saved()
