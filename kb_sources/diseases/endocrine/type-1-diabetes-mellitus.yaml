# yaml-language-server: $schema=../../schema/disease.json
name: Type 1 diabetes mellitus
synonyms:
  - type 1 diabetes
  - T1DM
  - juvenile diabetes
  - insulin-dependent diabetes mellitus
  - latent autoimmune diabetes in adults
  - fulminant type 1 diabetes
  - LADA
  - type I diabetes
mondo: MONDO:0005147
icd10cm: [E10.9, E10.65]
expected: 0.0005
ages: {"<15": 2.5, 15-44: 1.2, 45-64: 0.35, 65+: 0.15}
usual_ages: {from: 2.5, to: 45}
urgency: urgent
course: chronic
broader: diabetes-mellitus
causes:
  diabetic-ketoacidosis: 0.3
risks:
  family-autoimmune-disease: 2.5
  family-diabetes: 1.5
  insulin-use: 4
  known-celiac-disease: 5
  known-hashimoto: 4
  checkpoint-inhibitor-use: 10
  recent-viral-illness: 1.5
findings:
  abdominal-pain: 0.22
  abnormal-glucose-tolerance: 0.85
  acidemia: 0.25
  anorexia: 0.14
  bedwetting: 0.2
  blurred-vision: 0.2
  celiac-antibodies: 0.06
  confusion: 0.06
  course-days: 0.27
  course-hours: 0.03
  course-months: 0.18
  course-weeks: 0.52
  daytime-sleepiness: 0.1
  dehydration: 0.32
  diaper-rash: 0.04
  dizziness: 0.12
  dry-mouth: 0.38
  fatigue: 0.62
  fruity-breath: 0.15
  generalized-weakness: 0.3
  genital-itching: 0.08
  glycosuria: 0.9
  headache: 0.12
  high-anion-gap: 0.27
  high-hba1c: 0.92
  high-ketones: 0.55
  high-serum-osmolality: 0.25
  high-triglycerides: 0.28
  hyperglycemia: 0.95
  hyponatremia: 0.25
  ice-water-craving: 0.05
  increased-appetite: 0.35
  irritability: 0.14
  islet-antibodies: 0.86
  ketonuria: 0.62
  kussmaul-respiration: 0.12
  lethargy: 0.18
  low-bicarbonate: 0.28
  low-c-peptide: 0.82
  malaise: 0.22
  marked-hyperglycemia: 0.78
  muscle-cramps: 0.09
  nausea: 0.25
  nocturia: 0.52
  oral-thrush: 0.05
  polydipsia: 0.85
  polyuria: 0.85
  poor-concentration: 0.12
  progressive-course: 0.35
  tachycardia: 0.22
  tachypnea: 0.17
  thin-habitus: 0.48
  thyroid-peroxidase-antibody: 0.18
  urinary-frequency: 0.4
  vaginal-candidiasis: 0.08
  vomiting: 0.22
  weight-loss: 0.68
  weight-loss-despite-appetite: 0.32
