# yaml-language-server: $schema=../../schema/disease.json
name: Klinefelter syndrome
synonyms: ["47,XXY syndrome", XXY syndrome, Klinefelter's syndrome]
mondo: MONDO:0006823
icd10cm: [Q98.0, Q98.1, Q98.4]
prior: 0.000006
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.5, 65+: 0.15}
sex: male
urgency: routine
course: chronic
causes:
  male-hypogonadism: 0.7
findings:
  course-months: 0.95
  xxy-karyotype: 0.95
  testicular-atrophy: 0.9
  high-gonadotropins: 0.88
  abnormal-semen-analysis: 0.85
  low-testosterone: 0.7
  infertility: 0.62
  tall-stature: 0.6
  sparse-body-hair: 0.55
  gynecomastia: 0.48
  learning-difficulty: 0.48
  low-libido: 0.38
  central-obesity: 0.35
  low-bone-density: 0.32
  fatigue: 0.3
  speech-delay: 0.3
  erectile-dysfunction: 0.27
  high-estradiol: 0.22
  absent-puberty: 0.22
  depressed-mood: 0.2
  micropenis: 0.17
  undescended-testis: 0.15
  hyperglycemia: 0.15
  clinodactyly: 0.15
  varicose-veins: 0.12
  venous-ulcer: 0.05
