def test_python_starts(visit):
    visit()
