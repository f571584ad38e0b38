# yaml-language-server: $schema=../../schema/disease.json
name: Ocular surface squamous neoplasia
synonyms: [OSSN, conjunctival squamous cell carcinoma, conjunctival intraepithelial neoplasia]
mondo: MONDO:0971056
icd10cm: [C69.0, D09.2]
expected: 0.0000015
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.2, 65+: 2.1}
usual_ages: {from: 28, to: 86}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
risks:
  known-hiv: 8
  known-hpv: 3
  prior-transplant: 4
  smoking: 1.5
  sun-exposure: 3
findings:
  blurred-vision: 0.22
  conjunctival-growth: 0.95
  corneal-clouding: 0.2
  corneal-pannus: 0.22
  corneal-staining: 0.18
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  epithelial-dysplasia: 0.68
  eye-foreign-body-sensation: 0.45
  eye-irritation: 0.45
  eye-pain: 0.18
  gelatinous-limbal-mass: 0.78
  hyperkeratosis-histology: 0.25
  itchy-eyes: 0.1
  lacrimation: 0.22
  local-invasion: 0.15
  nuclear-pleomorphism: 0.35
  orbital-mass: 0.07
  p16-positive: 0.08
  painless-mass: 0.45
  reduced-visual-acuity: 0.32
  slow-growing-mass: 0.55
  squamous-carcinoma-histology: 0.48
  unilateral-red-eye: 0.58
