"""A table with headings of its own, and another system's answers to it."""

CASES = """Ward audit

Record;Site;Story;Final dx
1;North;crushing and sweating since the xylophone lesson;Acute infarction
2;North;heartburn after each meal of the day;Reflux
<b>3</b>;South;wheeze and cough in the early morning;Bronchitis
4;South;rash and plaques on both of the elbows;Scaly elbow
"""
COLUMNS = ["id=Record", "text=Story", "reference=Final dx"]
ANSWERS = "case,rank,diagnosis\n1,1,Reflux\n1,2,Infarction\n<b>3</b>,1,Bronchitis\n4,1,Eczema\n"
