# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune gastritis
synonyms:
  - autoimmune atrophic gastritis
  - type A gastritis
  - autoimmune metaplastic atrophic gastritis
  - atrophic body gastritis
mondo: MONDO:0031014
icd10cm: [K29.4]
expected: 0.00006
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.3, 65+: 2.5}
usual_ages: {from: 32, to: 81}
sexes: {male: 0.4, female: 1}
urgency: routine
course: chronic
broader: gastritis
causes:
  iron-deficiency-anemia: 0.35
  vitamin-b12-deficiency: 0.5
risks:
  family-autoimmune-disease: 2.5
  known-anemia: 3
  known-autoimmune-disease: 4
  known-hashimoto: 10
  known-hypothyroidism: 4
  known-type-1-diabetes: 6
findings:
  anemia: 0.6
  anorexia: 0.16
  atrophic-gastritis: 0.95
  bloating: 0.28
  chronic-inflammatory-infiltrate: 0.72
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  diarrhea: 0.1
  distal-paresthesia: 0.24
  dizziness: 0.15
  dyspepsia: 0.38
  early-satiety: 0.25
  epigastric-pain: 0.24
  exertional-dyspnea: 0.18
  fatigue: 0.55
  gait-disturbance: 0.08
  gastric-intestinal-metaplasia: 0.65
  generalized-weakness: 0.3
  glossitis: 0.22
  heartburn: 0.14
  high-chromogranin: 0.55
  high-gastrin: 0.85
  high-homocysteine: 0.42
  high-ldh: 0.2
  high-methylmalonic-acid: 0.45
  high-rdw: 0.4
  hypersegmented-neutrophils: 0.25
  incidental-presentation: 0.35
  intrinsic-factor-antibody: 0.88
  iron-refractory-anemia: 0.22
  low-b12: 0.58
  low-ferritin: 0.42
  low-serum-iron: 0.35
  macro-ovalocytes: 0.22
  macrocytosis: 0.38
  malaise: 0.19
  memory-loss: 0.08
  microcytosis: 0.22
  nausea: 0.17
  neuroendocrine-tumor: 0.07
  pallor: 0.35
  pancytopenia: 0.07
  thyroid-peroxidase-antibody: 0.4
  unconjugated-hyperbilirubinemia: 0.12
  vibration-position-loss: 0.14
  vitiligo: 0.07
  weight-loss: 0.14
