# yaml-language-server: $schema=../../schema/disease.json
name: Laryngomalacia
synonyms: [congenital laryngeal stridor, floppy larynx of infancy, congenital laryngomalacia]
mondo: MONDO:0007878
icd10cm: [Q31.5]
expected: 0.00004
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.02, to: 0.5}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  newborn: 15
  premature-birth: 2
  known-down-syndrome: 8
  known-reflux: 2
findings:
  abnormal-sleep-study: 0.2
  chest-retractions: 0.35
  chest-wall-deformity: 0.06
  choking-with-feeds: 0.35
  cough: 0.17
  cough-with-swallowing: 0.17
  course-days: 0.12
  course-months: 0.35
  course-weeks: 0.53
  cyanosis: 0.08
  dysphagia: 0.2
  dyspnea: 0.22
  episodic-course: 0.35
  failure-to-thrive: 0.15
  floppy-larynx: 0.95
  fragmented-sleep: 0.12
  fussiness: 0.14
  hypoxemia: 0.07
  infant-apnea: 0.12
  laryngeal-edema: 0.3
  nasal-congestion: 0.14
  onset-at-birth: 0.45
  poor-feeding: 0.32
  respiratory-distress: 0.12
  snoring: 0.27
  spitting-up: 0.52
  stridor: 0.95
  symptoms-worse-lying-down: 0.62
  tachypnea: 0.17
  tiring-with-feeds: 0.2
  vomiting: 0.15
  witnessed-apnea: 0.1
