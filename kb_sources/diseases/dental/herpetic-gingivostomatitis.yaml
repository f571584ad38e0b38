# yaml-language-server: $schema=../../schema/disease.json
name: Herpetic gingivostomatitis
synonyms:
  - primary herpetic gingivostomatitis
  - herpes stomatitis
  - primary oral herpes
  - HSV gingivostomatitis
mondo: MONDO:0005792
icd10cm: [B00.2]
expected: 0.00014
ages: {"<15": 7, 15-44: 0.5, 45-64: 0.07, 65+: 0.04}
usual_ages: {from: 0.7, to: 24}
urgency: urgent
course: acute
causes:
  dehydration: 0.2
risks:
  daycare-contact: 3.5
  known-immunocompromise: 3
  sick-contact: 2.5
findings:
  anorexia: 0.78
  aphthous-appearance: 0.3
  cervical-lymphadenopathy: 0.65
  chills: 0.26
  coated-tongue: 0.25
  course-days: 0.8
  course-hours: 0.18
  course-weeks: 0.02
  crusted-lips: 0.22
  decreased-activity: 0.3
  dehydration: 0.28
  drooling: 0.62
  dry-mouth: 0.15
  dysphagia: 0.3
  fatigue: 0.4
  fever: 0.88
  fewer-wet-diapers: 0.18
  fussiness: 0.62
  grouped-vesicles: 0.3
  gum-bleeding: 0.52
  gum-swelling: 0.85
  halitosis: 0.52
  headache: 0.14
  high-crp: 0.45
  high-fever: 0.42
  hsv-test: 0.92
  insomnia: 0.2
  lethargy: 0.12
  leukocytosis: 0.25
  lip-vesicles: 0.58
  malaise: 0.48
  mouth-pain: 0.92
  myalgia: 0.1
  odynophagia: 0.48
  oral-erosions: 0.35
  oral-ulcers: 0.92
  oral-vesicles: 0.75
  painful-chewing: 0.35
  periorificial-rash: 0.38
  pharyngeal-erythema: 0.35
  poor-feeding: 0.6
  sore-throat: 0.38
  sweating: 0.16
  tachycardia: 0.38
  tender-lymphadenopathy: 0.45
  tonsillar-exudate: 0.08
  tzanck-cells: 0.58
  vesicular-rash: 0.35
  vomiting: 0.08
