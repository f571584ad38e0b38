# yaml-language-server: $schema=../../schema/disease.json
name: Oral mucocele
synonyms:
  - mucous cyst of the lip
  - mucus extravasation cyst
  - ranula
  - mucus retention cyst
  - plunging ranula
mondo: MONDO:0001600
icd10cm: [K11.6]
expected: 0.00002
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.35, 65+: 0.15}
usual_ages: {from: 5, to: 50}
urgency: routine
course: relapsing
risks:
  facial-trauma: 3
  lip-biting: 60
findings:
  angioedema: 0.14
  chronic-inflammatory-infiltrate: 0.55
  circumscribed-mass: 0.5
  compressible-blue-lump: 0.35
  course-days: 0.22
  course-hours: 0.03
  course-months: 0.33
  course-weeks: 0.42
  cystic-mass: 0.3
  cystic-neck-mass: 0.04
  dysarthria: 0.04
  dysphagia: 0.04
  episodic-course: 0.3
  floor-of-mouth-swelling: 0.14
  fluctuant-swelling: 0.42
  foamy-histiocytes: 0.55
  lump-varies-in-size: 0.52
  mobile-mass: 0.35
  mouth-pain: 0.08
  mucus-extravasation: 0.88
  oral-mass: 0.93
  oral-vesicles: 0.16
  painful-chewing: 0.1
  painless-mass: 0.8
  slow-growing-mass: 0.25
  submandibular-swelling: 0.06
  transilluminating-mass: 0.2
  translucent-oral-cyst: 0.9
