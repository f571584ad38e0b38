import pytest


@pytest.mark.parametrize(
    ("text", "band"),
    [
        ("A 44-year-old man has a 3-month history of fatigue.", "course-months"),
        ("Cough for the past 2 days. Weight loss over 6 months.", "course-days"),
        ("Chest pain since this morning.", "course-hours"),
        ("She comes 30 minutes after the onset of a headache.", "course-hours"),
        ("He presents with three weeks of fever.", "course-weeks"),
        ("The rash began a few days ago.", "course-days"),
        ("SOB x 2-3 wks", "course-weeks"),
        ("He has had diabetes for 20 years and presents with pain for an hour.", "course-hours"),
        ("She has a 20-year history of smoking and a 1-week history of cough.", "course-days"),
        ("A smoker has had 4 days of fever.", "course-days"),
        ("Worsening breathlessness for 4 years.", "course-months"),
        ("She has had lupus for 10 years.", ""),
        ("He had a stroke 3 weeks ago.", ""),
        ("She is seen at 31 weeks of gestation, after a 2-week trip.", ""),
        ("A visit for a 3-month-old who feeds six times a day.", ""),
    ],
)
def test_the_first_duration_of_a_complaint_gives_the_course(present, text, band):
    assert present(text) == band
