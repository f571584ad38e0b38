# yaml-language-server: $schema=../../schema/disease.json
name: Gingivitis
synonyms:
  - inflamed gums
  - plaque-induced gingivitis
  - necrotizing ulcerative gingivitis
  - pregnancy gingivitis
  - trench mouth
mondo: MONDO:0002508
icd10cm: [K05.0, K05.1]
expected: 0.00028
ages: {"<15": 0.8, 15-44: 1.6, 45-64: 0.8, 65+: 0.35}
usual_ages: {from: 10, to: 68}
urgency: routine
course: chronic
risks:
  calcium-channel-blocker-use: 1.3
  known-diabetes: 1.6
  known-hiv: 2.5
  phenytoin-use: 3
  poor-diet: 2
  pregnancy: 3
  smoking: 1.6
findings:
  altered-taste: 0.05
  bad-taste: 0.2
  cervical-lymphadenopathy: 0.06
  course-days: 0.34
  course-hours: 0.06
  course-months: 0.33
  course-weeks: 0.27
  dental-calculus: 0.8
  dental-pain: 0.2
  dry-mouth: 0.08
  episodic-course: 0.15
  fever: 0.03
  gingival-hyperplasia: 0.25
  gradual-onset: 0.45
  gum-bleeding: 0.82
  gum-recession: 0.12
  gum-swelling: 0.92
  halitosis: 0.48
  incidental-presentation: 0.25
  malaise: 0.04
  mouth-breathing: 0.07
  mouth-pain: 0.38
  necrotic-gums: 0.06
  oral-ulcers: 0.05
  painful-chewing: 0.2
  periodontal-pockets: 0.1
  poor-dentition: 0.8
  tooth-cavity: 0.2
  tooth-sensitivity: 0.12
