# yaml-language-server: $schema=../../schema/disease.json
name: Pericoronitis
synonyms:
  - operculitis
  - wisdom tooth infection
  - pericoronal abscess
  - pericoronal infection
mondo: MONDO:0006899
icd10cm: [K05.2]
expected: 0.00018
ages: {"<15": 0.15, 15-44: 2.5, 45-64: 0.15, 65+: 0.03}
usual_ages: {from: 16, to: 38}
urgency: urgent
course: acute
risks:
  poor-dentition: 2
  psychosocial-stress: 1.4
  recent-respiratory-infection: 1.5
  smoking: 1.4
findings:
  anorexia: 0.12
  bad-taste: 0.42
  cervical-lymphadenopathy: 0.35
  course-days: 0.68
  course-hours: 0.22
  course-months: 0.02
  course-weeks: 0.08
  dental-pain: 0.9
  dysphagia: 0.14
  ear-pain: 0.28
  episodic-course: 0.22
  facial-pain: 0.22
  facial-swelling: 0.25
  fever: 0.14
  gradual-onset: 0.25
  gum-bleeding: 0.2
  gum-pus: 0.38
  gum-swelling: 0.88
  halitosis: 0.42
  headache: 0.15
  inflamed-operculum: 0.92
  insomnia: 0.12
  jaw-pain: 0.55
  jaw-swelling: 0.35
  leukocytosis: 0.15
  low-grade-fever: 0.11
  malaise: 0.14
  maxillary-toothache: 0.06
  mouth-pain: 0.42
  odynophagia: 0.25
  pain-waking-at-night: 0.15
  painful-chewing: 0.62
  pericoronal-lucency: 0.25
  severe-pain: 0.22
  sore-throat: 0.16
  submandibular-swelling: 0.1
  tender-lymphadenopathy: 0.35
  throbbing-tooth-pain: 0.35
  trismus: 0.42
  unerupted-tooth: 0.55
  wisdom-tooth-pain: 0.9
