# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced agranulocytosis
synonyms:
  - agranulocytosis
  - drug-induced neutropenia
  - clozapine-induced agranulocytosis
  - methimazole-induced agranulocytosis
  - idiosyncratic agranulocytosis
icd10cm: [D70.2]
expected: 0.000015
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 20, to: 82}
sexes: {male: 0.55, female: 1}
urgency: emergency
course: acute
causes:
  sepsis: 0.25
risks:
  antipsychotic-use: 8
  antithyroid-drug-use: 150
  carbamazepine-use: 10
  cocaine-use: 4
  known-hyperthyroidism: 3
  marrow-toxic-drug-use: 50
  new-medication: 12
  sulfasalazine-use: 20
  sulfonamide-use: 12
findings:
  abdominal-pain: 0.1
  anemia: 0.22
  anorexia: 0.31
  cervical-lymphadenopathy: 0.25
  chills: 0.52
  cough: 0.18
  course-days: 0.56
  course-hours: 0.38
  course-weeks: 0.06
  diarrhea: 0.12
  dysphagia: 0.22
  enlarged-tonsils: 0.3
  fatigue: 0.52
  fever: 0.88
  generalized-weakness: 0.3
  gum-swelling: 0.14
  headache: 0.2
  high-crp: 0.88
  high-esr: 0.6
  high-fever: 0.48
  high-procalcitonin: 0.45
  hypocellular-marrow: 0.3
  hypotension: 0.14
  incidental-presentation: 0.1
  infections-without-pus: 0.14
  leukopenia: 0.95
  lymphopenia: 0.35
  malaise: 0.58
  monocytopenia: 0.42
  mouth-pain: 0.25
  myalgia: 0.25
  myeloid-maturation-arrest: 0.68
  nausea: 0.15
  necrotic-gums: 0.07
  neutropenia: 0.95
  odynophagia: 0.42
  oral-ulcers: 0.35
  pharyngeal-erythema: 0.48
  positive-blood-culture: 0.22
  pseudomonas: 0.07
  pulmonary-infiltrate: 0.14
  rectal-pain: 0.04
  severe-neutropenia: 0.95
  shock: 0.08
  skin-necrosis: 0.04
  sore-throat: 0.65
  sudden-onset: 0.48
  sweating: 0.16
  tachycardia: 0.58
  tonsillar-exudate: 0.3
