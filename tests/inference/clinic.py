"""Source files of two tiny knowledge bases, small enough to work out by hand."""

NETWORK = {
    "diseases.csv": "id,name,prior\nflu,Influenza,0.1\ncold,Common cold,0.1\ngout,Gout,0.01\n",
    "findings.csv": (
        "id,name,leak\nfever,Fever,0.01\ncough,Cough,0.05\nsneeze,Sneezing,0.02\n"
        "toe,Painful toe,0.001\nache,Myalgia,0.01\n"
    ),
    "links.csv": (
        "disease,finding,probability\nflu,fever,0.8\nflu,cough,0.5\nflu,ache,0.9\n"
        "cold,cough,0.5\ncold,sneeze,0.6\ncold,fever,0.2\ngout,toe,0.9\ngout,fever,0.025\n"
    ),
    "classes.csv": "disease,system,broader\nflu,respiratory,\ncold,respiratory,\ngout,joints,\n",
}

PROFILES = {
    "diseases.txt": (
        "DX 1 APPENDICITIS\nMX 34 rlq\nMX 13 fever\nMX 02 vomit\n"
        "DX 2 COLIC\nMX 15 pain\nMX 24 vomit\n"
        "DX 3 PROSTATITIS\nMX 45 prostate\nMX 14 fever\n"
    ),
    "findings.txt": "".join(
        f"MX {finding} {name}\n{finding} IM {weight} TY {cost}\n"
        for finding, name, weight, cost in [
            ("pain", "ABDOMINAL PAIN", 3, 2),
            ("rlq", "RIGHT LOWER QUADRANT PAIN", 4, 2),
            ("fever", "FEVER", 2, 6),
            ("vomit", "VOMITING", 1, 1),
            ("prostate", "TENDER PROSTATE", 5, 3),
        ]
    ),
    "parents.csv": "finding,parent\nrlq,pain\n",
    "restrictions.csv": "kind,id,sex\ndisease,3,male\nfinding,prostate,male\n",
}
