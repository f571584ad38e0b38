# yaml-language-server: $schema=../../schema/disease.json
name: Tonsil stones
synonyms: [tonsilloliths, tonsillolith, tonsillar calculi]
icd10cm: [J35.8]
expected: 0.00003
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 14, to: 60}
urgency: routine
course: relapsing
risks:
  recurrent-tonsillitis: 8
  smoking: 1.3
findings:
  altered-taste: 0.1
  asymmetric-tonsil: 0.07
  bad-taste: 0.52
  calcified-mass: 0.15
  coated-tongue: 0.12
  cough: 0.14
  course-days: 0.1
  course-months: 0.65
  course-weeks: 0.25
  dysphagia: 0.1
  ear-pain: 0.14
  enlarged-tonsils: 0.32
  episodic-course: 0.45
  globus: 0.55
  halitosis: 0.78
  incidental-presentation: 0.18
  odynophagia: 0.15
  pharyngeal-erythema: 0.14
  postnasal-drip: 0.15
  sore-throat: 0.38
  throat-clearing: 0.25
  throat-tightness: 0.07
  tonsil-concretions: 0.92
  tonsillar-exudate: 0.15
  unilateral-throat-pain: 0.2
