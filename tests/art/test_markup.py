from playmat.art.markup import classes, fragment, svg, tag


def test_text_and_attributes_are_escaped_and_elements_are_not():
    drawn = tag("g", "<&", tag("text", 3), data_name='"x"')
    assert drawn == '<g data-name="&quot;x&quot;">&lt;&amp;<text>3</text></g>'


def test_what_is_absent_is_left_out():
    assert tag("g", None, [[], None], x=None, hidden=False, y=0) == '<g y="0"></g>'
    assert fragment("a", ["b", None]) == "ab"
    assert classes("card", is_turned=True, is_lit=False) == "card is-turned"


def test_a_drawing_stands_as_a_file_of_its_own():
    assert svg(63, 88) == '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"></svg>'
