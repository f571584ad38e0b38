# yaml-language-server: $schema=../../schema/disease.json
name: Type 1 diabetes mellitus
synonyms: [type 1 diabetes, T1DM, juvenile diabetes, insulin-dependent diabetes mellitus, latent autoimmune diabetes in adults, fulminant type 1 diabetes]
mondo: MONDO:0005147
icd10cm: [E10.9, E10.65]
prior: 0.0005
ages: {"<15": 2.5, 15-44: 1.2, 45-64: 0.35, 65+: 0.15}
urgency: urgent
course: chronic
broader: diabetes-mellitus
causes:
  diabetic-ketoacidosis: 0.3
risks:
  family-autoimmune-disease: 2.5
  family-diabetes: 1.5
  known-celiac-disease: 5
  known-hashimoto: 4
  checkpoint-inhibitor-use: 10
  recent-viral-illness: 1.5
findings:
  hyperglycemia: 0.95
  high-hba1c: 0.92
  glycosuria: 0.9
  islet-antibodies: 0.86
  polyuria: 0.85
  polydipsia: 0.85
  low-c-peptide: 0.82
  marked-hyperglycemia: 0.78
  weight-loss: 0.68
  fatigue: 0.62
  ketonuria: 0.62
  high-ketones: 0.55
  course-weeks: 0.52
  nocturia: 0.52
  thin-habitus: 0.48
  dry-mouth: 0.38
  increased-appetite: 0.35
  weight-loss-despite-appetite: 0.32
  dehydration: 0.32
  generalized-weakness: 0.3
  low-bicarbonate: 0.28
  course-days: 0.27
  high-anion-gap: 0.27
  nausea: 0.25
  hyponatremia: 0.25
  vomiting: 0.22
  abdominal-pain: 0.22
  tachycardia: 0.22
  bedwetting: 0.2
  blurred-vision: 0.2
  course-months: 0.18
  lethargy: 0.18
  thyroid-peroxidase-antibody: 0.18
  fruity-breath: 0.15
  irritability: 0.14
  muscle-cramps: 0.09
  vaginal-candidiasis: 0.08
  celiac-antibodies: 0.06
  course-hours: 0.03
