# yaml-language-server: $schema=../../schema/disease.json
name: Acute intermittent porphyria
synonyms: [acute hepatic porphyria, acute porphyria, porphyric attack, variegate porphyria, hereditary coproporphyria]
mondo: MONDO:0008294
icd10cm: [E80.21, E80.20]
prior: 0.000006
ages: {"<15": 0.1, 15-44: 2, 45-64: 0.6, 65+: 0.15}
sexes: {male: 1, female: 5}
urgency: emergency
course: relapsing
risks:
  fasting: 6
  new-medication: 4
  oral-contraceptive-use: 2.5
  phenytoin-use: 8
  sulfonamide-use: 4
  alcohol-binge: 3
  recent-menses: 6
  family-similar-illness: 5
  recent-infection: 2
findings:
  high-porphobilinogen: 0.95
  abdominal-pain: 0.92
  high-porphyrins: 0.85
  hmbs-mutation: 0.78
  severe-abdominal-pain: 0.72
  nausea: 0.68
  tachycardia: 0.65
  vomiting: 0.6
  course-days: 0.58
  recurrent-abdominal-pain: 0.58
  episodic-course: 0.58
  diffuse-abdominal-pain: 0.55
  constipation: 0.55
  dark-urine: 0.52
  elevated-blood-pressure: 0.48
  hyponatremia: 0.45
  pain-out-of-proportion: 0.42
  urine-darkens-on-standing: 0.42
  muscle-weakness: 0.42
  anxiety: 0.38
  back-pain: 0.3
  leg-pain: 0.28
  confusion: 0.28
  axonal-neuropathy: 0.28
  hyporeflexia: 0.27
  high-transaminases: 0.27
  proximal-weakness: 0.25
  paresthesia: 0.25
  insomnia: 0.25
  abdominal-distension: 0.22
  course-hours: 0.2
  agitation: 0.2
  seizure: 0.18
  course-weeks: 0.15
  hallucinations: 0.12
  respiratory-muscle-weakness: 0.1
  posterior-vasogenic-edema: 0.1
  urinary-retention: 0.09
  course-months: 0.07
