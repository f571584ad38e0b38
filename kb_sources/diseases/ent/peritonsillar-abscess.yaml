# yaml-language-server: $schema=../../schema/disease.json
name: Peritonsillar abscess
synonyms:
  - quinsy
  - peritonsillar cellulitis
  - tonsillar abscess
mondo: MONDO:0005906
icd10cm: [J36]
expected: 0.0005
ages: {"<15": 0.5, 15-44: 2.2, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 11, to: 56}
sexes: {male: 1.2, female: 1}
urgency: emergency
course: acute
risks:
  poor-dentition: 1.5
  prior-tonsillectomy: 0.1
  recent-antibiotics: 3
  recent-sore-throat: 6
  recurrent-tonsillitis: 10
  smoking: 1.8
findings:
  abscess-on-imaging: 0.5
  anaerobes: 0.4
  anorexia: 0.35
  anterior-cervical-lymphadenopathy: 0.68
  antibiotic-failure: 0.3
  asymmetric-tonsil: 0.45
  bad-taste: 0.1
  chills: 0.28
  course-days: 0.83
  course-hours: 0.12
  course-weeks: 0.05
  deep-neck-collection: 0.9
  dehydration: 0.22
  drooling: 0.38
  dysphagia: 0.68
  dyspnea: 0.06
  ear-pain: 0.48
  enlarged-tonsils: 0.55
  fatigue: 0.25
  fever: 0.62
  group-a-streptococcus: 0.32
  halitosis: 0.38
  headache: 0.22
  high-crp: 0.88
  high-fever: 0.2
  hoarseness: 0.08
  ill-appearance: 0.25
  jaw-pain: 0.18
  leukocytosis: 0.78
  malaise: 0.48
  muffled-voice: 0.68
  myalgia: 0.1
  neck-pain: 0.32
  neutrophilia: 0.7
  odynophagia: 0.88
  peritonsillar-bulge: 0.9
  pharyngeal-erythema: 0.85
  progressive-course: 0.35
  severe-sore-throat: 0.72
  sore-throat: 0.95
  streptococcus-anginosus: 0.2
  submandibular-swelling: 0.1
  sweating: 0.11
  tachycardia: 0.42
  tender-lymphadenopathy: 0.58
  tender-neck-swelling: 0.2
  tonsillar-exudate: 0.3
  trismus: 0.62
  unilateral-throat-pain: 0.78
  uvular-deviation: 0.7
  uvular-edema: 0.28
