# yaml-language-server: $schema=../../schema/disease.json
name: Anthrax
synonyms:
  - Bacillus anthracis infection
  - cutaneous anthrax
  - inhalational anthrax
  - woolsorter's disease
  - malignant pustule
mondo: MONDO:0005119
icd10cm: [A22]
expected: 0.0000003
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 14, to: 64}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  animal-contact: 8
  injection-drug-use: 5
  livestock-contact: 100
  middle-east-stay: 10
  rural-residence: 6
findings:
  abdominal-pain: 0.08
  altered-mental-status: 0.06
  anorexia: 0.19
  arm-swelling: 0.25
  bacillus-anthracis: 0.85
  bullae: 0.3
  chills: 0.25
  chronic-crusted-ulcer: 0.35
  cough: 0.1
  course-days: 0.8
  course-hours: 0.1
  course-months: 0.01
  course-weeks: 0.09
  dyspnea: 0.12
  facial-swelling: 0.18
  fatigue: 0.3
  fever: 0.55
  gram-positive-rods: 0.6
  hand-swelling: 0.25
  headache: 0.25
  high-crp: 0.6
  hilar-lymphadenopathy: 0.06
  inoculation-lesion: 0.65
  leukocytosis: 0.5
  limb-swelling: 0.45
  malaise: 0.5
  myalgia: 0.2
  nausea: 0.12
  nonpitting-edema: 0.4
  painless-lymphadenopathy: 0.08
  papules: 0.3
  periorbital-edema: 0.12
  pleural-effusion: 0.1
  positive-blood-culture: 0.18
  positive-wound-culture: 0.45
  pruritus: 0.3
  shock: 0.08
  skin-erythema: 0.55
  skin-induration: 0.3
  skin-necrosis: 0.7
  skin-ulcer: 0.55
  sweating: 0.1
  tachycardia: 0.3
  tender-lymphadenopathy: 0.35
  vesicular-rash: 0.4
  vomiting: 0.12
  widened-mediastinum: 0.08
