# yaml-language-server: $schema=../../schema/disease.json
name: Laryngomalacia
synonyms: [congenital laryngeal stridor, floppy larynx of infancy, congenital laryngomalacia]
mondo: MONDO:0007878
icd10cm: [Q31.5]
prior: 0.00004
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  newborn: 15
  premature-birth: 2
  known-down-syndrome: 8
  known-reflux: 2
findings:
  stridor: 0.95
  floppy-larynx: 0.95
  symptoms-worse-lying-down: 0.62
  course-weeks: 0.53
  spitting-up: 0.52
  onset-at-birth: 0.45
  course-months: 0.35
  chest-retractions: 0.35
  choking-with-feeds: 0.35
  episodic-course: 0.35
  poor-feeding: 0.32
  snoring: 0.27
  tiring-with-feeds: 0.2
  cough: 0.17
  tachypnea: 0.17
  failure-to-thrive: 0.15
  nasal-congestion: 0.14
  course-days: 0.12
  infant-apnea: 0.12
  respiratory-distress: 0.12
  witnessed-apnea: 0.1
  cyanosis: 0.08
  hypoxemia: 0.07
  chest-wall-deformity: 0.06
