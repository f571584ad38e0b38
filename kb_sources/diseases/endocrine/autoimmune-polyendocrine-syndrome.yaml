# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune polyendocrine syndrome
synonyms: [autoimmune polyglandular syndrome, APECED, Schmidt syndrome, polyglandular autoimmune syndrome]
mondo: MONDO:0017278
icd10cm: [E31.0]
expected: 0.000004
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 4, to: 58}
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
  abdominal-pain: 0.22
  adrenal-antibodies: 0.65
  aire-mutation: 0.28
  amenorrhea: 0.14
  anemia: 0.25
  anorexia: 0.38
  celiac-antibodies: 0.07
  chronic-diarrhea: 0.15
  course-days: 0.1
  course-months: 0.7
  course-weeks: 0.2
  dizziness: 0.3
  early-menopause: 0.12
  enamel-defects: 0.15
  failed-cosyntropin-response: 0.65
  fatigue: 0.75
  generalized-weakness: 0.45
  goiter: 0.2
  hair-loss: 0.18
  high-acth: 0.7
  high-gonadotropins: 0.15
  high-hba1c: 0.28
  high-renin: 0.5
  high-tsh: 0.5
  hyperglycemia: 0.28
  hyperkalemia: 0.28
  hyperphosphatemia: 0.24
  hyperpigmentation: 0.55
  hypocalcemia: 0.28
  hypoglycemia: 0.14
  hyponatremia: 0.45
  hypotension: 0.4
  intrinsic-factor-antibody: 0.2
  islet-antibodies: 0.35
  keratitis: 0.06
  low-b12: 0.15
  low-cortisol: 0.7
  low-pth: 0.27
  low-thyroid-hormone: 0.35
  malaise: 0.26
  muscle-cramps: 0.22
  nausea: 0.35
  oral-thrush: 0.22
  orthostatic-hypotension: 0.28
  polydipsia: 0.17
  polyuria: 0.17
  recurrent-candidiasis: 0.28
  salt-craving: 0.17
  seizure: 0.08
  tetany: 0.18
  thick-discolored-nails: 0.14
  thyroid-peroxidase-antibody: 0.6
  vitiligo: 0.22
  vomiting: 0.3
  weight-loss: 0.5
