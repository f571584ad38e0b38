# yaml-language-server: $schema=../../schema/disease.json
name: Congenital adrenal hyperplasia
synonyms: [CAH, "21-hydroxylase deficiency", adrenogenital syndrome, nonclassic congenital adrenal hyperplasia, "11-beta-hydroxylase deficiency", "17-alpha-hydroxylase deficiency"]
mondo: MONDO:0018479
icd10cm: [E25.0]
prior: 0.00001
ages: {"<15": 5, 15-44: 1, 45-64: 0.15, 65+: 0.05}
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
  high-17-hydroxyprogesterone: 0.88
  high-androgens: 0.8
  cyp21a2-mutation: 0.8
  course-months: 0.7
  high-acth: 0.7
  low-cortisol: 0.55
  high-dheas: 0.45
  high-renin: 0.45
  adrenal-enlargement: 0.45
  virilization: 0.4
  ambiguous-genitalia: 0.38
  advanced-bone-age: 0.35
  hyperpigmentation: 0.35
  hyponatremia: 0.33
  hyperkalemia: 0.32
  hirsutism: 0.3
  early-puberty: 0.28
  vomiting: 0.28
  irregular-menses: 0.25
  poor-feeding: 0.25
  failure-to-thrive: 0.25
  dehydration: 0.25
  abnormal-newborn-screen: 0.25
  acne: 0.22
  rapid-growth: 0.2
  short-stature: 0.2
  lethargy: 0.2
  course-days: 0.15
  infertility: 0.15
  primary-amenorrhea: 0.12
  course-weeks: 0.1
  hypoglycemia: 0.1
  elevated-blood-pressure: 0.1
  hypokalemia: 0.07
  testicular-mass: 0.06
  course-hours: 0.05
