import pytest

from desktop_agent.documents.search.finder import Finder


@pytest.mark.parametrize(("folder", "status"), [("Check Leases", "done"), ("Check Letters", "question")])
def test_a_verb_before_the_folders_name_is_passed_over(do, agent, home, folder, status):
    agent.finder = Finder(agent.data)
    home.add("Documents/Leases/flat.txt", content=b"The rent is 900 a month.")
    assert do(f'ask(folder="{folder}", question="what is the rent")').status == status
