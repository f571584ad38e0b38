# yaml-language-server: $schema=../../schema/disease.json
name: Congenital adrenal hyperplasia
synonyms: [CAH, "21-hydroxylase deficiency", adrenogenital syndrome, nonclassic congenital adrenal hyperplasia, "11-beta-hydroxylase deficiency", "17-alpha-hydroxylase deficiency"]
mondo: MONDO:0018479
icd10cm: [E25.0]
expected: 0.00001
ages: {"<15": 5, 15-44: 1, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 0.01, to: 24}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
causes:
  adrenal-crisis: 0.15
risks:
  consanguinity: 8
  family-early-death: 8
  newborn: 15
  family-similar-illness: 4
findings:
  abnormal-newborn-screen: 0.25
  absent-puberty: 0.05
  acne: 0.22
  adrenal-enlargement: 0.45
  adrenal-mass: 0.1
  advanced-bone-age: 0.35
  ambiguous-genitalia: 0.38
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.7
  course-weeks: 0.1
  cyp21a2-mutation: 0.8
  deep-voice: 0.1
  dehydration: 0.25
  diarrhea: 0.1
  early-puberty: 0.28
  elevated-blood-pressure: 0.1
  failed-cosyntropin-response: 0.5
  failure-to-thrive: 0.25
  high-17-hydroxyprogesterone: 0.88
  high-acth: 0.7
  high-androgens: 0.8
  high-bun: 0.2
  high-dheas: 0.45
  high-renin: 0.45
  high-urine-sodium: 0.28
  hirsutism: 0.3
  hyperkalemia: 0.32
  hyperpigmentation: 0.35
  hypoglycemia: 0.1
  hypokalemia: 0.07
  hyponatremia: 0.33
  hypospadias: 0.12
  hypotension: 0.17
  infertility: 0.15
  irregular-menses: 0.25
  lethargy: 0.2
  low-aldosterone: 0.25
  low-bicarbonate: 0.25
  low-cortisol: 0.55
  nausea: 0.28
  onset-at-birth: 0.35
  patterned-hair-loss: 0.08
  polycystic-ovaries: 0.15
  poor-feeding: 0.25
  primary-amenorrhea: 0.12
  rapid-growth: 0.2
  shock: 0.08
  short-stature: 0.2
  testicular-mass: 0.06
  virilization: 0.4
  vomiting: 0.28
  weight-loss: 0.22
