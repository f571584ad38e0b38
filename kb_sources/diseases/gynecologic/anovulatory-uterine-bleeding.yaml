# yaml-language-server: $schema=../../schema/disease.json
name: Anovulatory uterine bleeding
synonyms:
  - dysfunctional uterine bleeding
  - DUB
  - abnormal uterine bleeding
  - ovulatory dysfunction bleeding
  - AUB-O
  - anovulatory bleeding
icd10cm: [N93.8, N92.1]
expected: 0.0015
ages: {"<15": 0.35, 15-44: 2, 45-64: 0.9, 65+: 0.005}
usual_ages: {from: 13, to: 52}
sex: female
urgency: routine
course: relapsing
causes:
  endometrial-hyperplasia: 0.03
  iron-deficiency-anemia: 0.25
risks:
  known-eating-disorder: 2
  known-hypothyroidism: 1.6
  known-polycystic-ovaries: 7
  obesity: 1.5
  perimenopausal: 7
  progestin-use: 2.5
  psychosocial-stress: 1.5
  strenuous-exercise: 1.5
findings:
  abnormal-vaginal-bleeding: 0.92
  acne: 0.12
  amenorrhea: 0.28
  anemia: 0.4
  course-days: 0.3
  course-hours: 0.08
  course-months: 0.35
  course-weeks: 0.27
  crampy-abdominal-pain: 0.22
  dizziness: 0.25
  dysmenorrhea: 0.15
  episodic-course: 0.3
  exertional-dyspnea: 0.1
  fatigue: 0.38
  generalized-weakness: 0.18
  headache: 0.1
  heavy-vaginal-bleeding: 0.42
  high-androgens: 0.14
  high-tsh: 0.05
  hirsutism: 0.12
  hot-flashes: 0.1
  infertility: 0.1
  intermenstrual-bleeding: 0.52
  irregular-menses: 0.82
  low-ferritin: 0.42
  low-serum-iron: 0.35
  lower-abdominal-pain: 0.22
  menorrhagia: 0.72
  microcytosis: 0.25
  missed-period: 0.22
  orthostatic-hypotension: 0.05
  overweight: 0.5
  painless-vaginal-bleeding: 0.4
  pallor: 0.2
  palpitations: 0.08
  pelvic-pain: 0.18
  polycystic-ovaries: 0.18
  presyncope: 0.1
  severe-anemia: 0.1
  tachycardia: {rate: 0.201, source: NHAMCS 2016-2021 without 2019, n: 70}  # written as 0.14
  thick-endometrium: 0.3
  uterine-cramping: 0.25
  weight-gain: 0.14
