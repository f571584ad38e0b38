# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune polyendocrine syndrome
synonyms: [autoimmune polyglandular syndrome, APECED, Schmidt syndrome, polyglandular autoimmune syndrome]
mondo: MONDO:0017278
icd10cm: [E31.0]
prior: 0.000004
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.8, 65+: 0.3}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  primary-adrenal-insufficiency: 0.7
  hashimoto-thyroiditis: 0.5
  type-1-diabetes-mellitus: 0.3
  hypoparathyroidism: 0.25
risks:
  family-autoimmune-disease: 6
  known-type-1-diabetes: 20
  known-hypothyroidism: 5
  known-adrenal-insufficiency: 80
  consanguinity: 5
findings:
  fatigue: 0.75
  course-months: 0.7
  low-cortisol: 0.7
  high-acth: 0.7
  adrenal-antibodies: 0.65
  thyroid-peroxidase-antibody: 0.6
  hyperpigmentation: 0.55
  weight-loss: 0.5
  high-tsh: 0.5
  hyponatremia: 0.45
  hypotension: 0.4
  nausea: 0.35
  islet-antibodies: 0.35
  vomiting: 0.3
  hyperkalemia: 0.28
  hyperglycemia: 0.28
  hypocalcemia: 0.28
  recurrent-candidiasis: 0.28
  aire-mutation: 0.28
  low-pth: 0.27
  anemia: 0.25
  oral-thrush: 0.22
  vitiligo: 0.22
  course-weeks: 0.2
  intrinsic-factor-antibody: 0.2
  tetany: 0.18
  hair-loss: 0.18
  low-b12: 0.15
  enamel-defects: 0.15
  chronic-diarrhea: 0.15
  early-menopause: 0.12
  course-days: 0.1
