# yaml-language-server: $schema=../../schema/disease.json
name: Varicocele
synonyms:
  - scrotal varices
  - pampiniform plexus varicosity
  - varicose veins of the scrotum
  - left varicocele
mondo: MONDO:0001498
icd10cm: [I86.1]
expected: 0.00007
ages: {"<15": 0.7, 15-44: 2.2, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 13, to: 42}
sex: male
urgency: routine
course: chronic
risks:
  athlete: 1.5
  prolonged-standing: 2
  tall-stature: 2
findings:
  abnormal-semen-analysis: 0.42
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.7
  course-weeks: 0.2
  dilated-pampiniform-veins: 0.85
  episodic-course: 0.2
  exertional-symptoms: 0.27
  gradual-onset: 0.52
  groin-pain: 0.14
  high-gonadotropins: 0.12
  incidental-presentation: 0.32
  infertility: 0.32
  low-testosterone: 0.09
  lump-varies-in-size: 0.35
  pain-radiating-to-groin: 0.08
  painless-mass: 0.38
  relief-with-rest: 0.35
  scrotal-heaviness: 0.52
  scrotal-swelling: 0.58
  slow-growing-mass: 0.12
  symptoms-resolved: 0.12
  testicular-atrophy: 0.27
  testicular-mass: 0.14
  testicular-pain: 0.48
  thin-habitus: 0.2
  varicocele: 0.95
  venous-reflux: 0.7
  worse-late-in-day: 0.32
  worse-standing: 0.55
  worse-with-use: 0.3
