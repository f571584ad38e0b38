# yaml-language-server: $schema=../../schema/disease.json
name: Factitious disorder
synonyms:
  - Munchausen syndrome
  - factitious disorder imposed on self
  - factitious illness
  - dermatitis artefacta
mondo: MONDO:0002103
icd10cm: [F68.1]
expected: 0.000015
ages: {"<15": 0.15, 15-44: 2.2, 45-64: 0.9, 65+: 0.15}
usual_ages: {from: 19, to: 56}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  childhood-adversity: 8
  healthcare-worker: 15
  known-depression: 3
  known-personality-disorder: 25
  prior-abdominal-surgery: 2
  recent-hospitalization: 5
findings:
  abdominal-pain: 0.25
  anemia: 0.14
  antibiotic-failure: 0.12
  anxiety: 0.25
  atrophic-scars: 0.2
  bruising: 0.08
  chest-pain: 0.12
  course-days: 0.15
  course-hours: 0.12
  course-months: 0.55
  course-weeks: 0.18
  deceitfulness: 0.42
  depressed-mood: 0.25
  diarrhea: 0.09
  episodic-course: 0.35
  excoriations: 0.12
  feigned-illness: 0.8
  fever: 0.16
  functional-signs: 0.18
  headache: 0.12
  hematemesis: 0.05
  hematuria: 0.07
  hemoptysis: 0.05
  high-insulin: 0.09
  hypoglycemia: 0.12
  hypokalemia: 0.06
  inconsistent-injury-history: 0.55
  irritability: 0.18
  low-c-peptide: 0.08
  muscle-weakness: 0.1
  nausea: 0.14
  poor-wound-healing: 0.22
  positive-blood-culture: 0.07
  recurrent-infections: 0.14
  recurrent-skin-infections: 0.14
  seeks-procedures: 0.58
  seizure: 0.1
  self-harm: 0.18
  skin-erosions: 0.12
  skin-ulcer: 0.18
  suicidal-ideation: 0.1
  syncope: 0.08
  unexplained-symptoms: 0.72
  vomiting: 0.14
  weight-loss: 0.08
