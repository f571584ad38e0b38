# yaml-language-server: $schema=../../schema/disease.json
name: Klinefelter syndrome
synonyms: ["47,XXY syndrome", XXY syndrome, Klinefelter's syndrome]
mondo: MONDO:0006823
icd10cm: [Q98.0, Q98.1, Q98.4]
expected: 0.000006
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 11, to: 48}
sex: male
urgency: routine
course: chronic
causes:
  male-hypogonadism: 0.7
findings:
  abnormal-semen-analysis: 0.85
  absent-puberty: 0.22
  anemia: 0.1
  anterior-mediastinal-mass: 0.01
  anxiety: 0.2
  breast-swelling: 0.3
  central-obesity: 0.35
  clinodactyly: 0.15
  course-months: 0.95
  depressed-mood: 0.2
  erectile-dysfunction: 0.27
  fatigue: 0.3
  flat-feet: 0.15
  gynecomastia: 0.48
  high-estradiol: 0.22
  high-gonadotropins: 0.88
  high-triglycerides: 0.25
  hyperglycemia: 0.15
  incidental-presentation: 0.2
  infertility: 0.62
  learning-difficulty: 0.48
  low-bone-density: 0.32
  low-libido: 0.38
  low-testosterone: 0.7
  micropenis: 0.17
  motor-delay: 0.15
  muscle-weakness: 0.15
  poor-concentration: 0.25
  sparse-body-hair: 0.55
  speech-delay: 0.3
  tall-stature: 0.6
  testicular-atrophy: 0.9
  tremor: 0.1
  undescended-testis: 0.15
  varicose-veins: 0.12
  venous-thrombus-on-imaging: 0.04
  venous-ulcer: 0.05
  xxy-karyotype: 0.95
