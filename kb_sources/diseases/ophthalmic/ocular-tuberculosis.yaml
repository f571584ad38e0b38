# yaml-language-server: $schema=../../schema/disease.json
name: Ocular tuberculosis
synonyms: [tubercular uveitis, intraocular tuberculosis, choroidal tuberculoma, tubercular serpiginous-like choroiditis]
mondo: MONDO:0006876
icd10cm: [A18.5]
expected: 0.0000012
ages: {"<15": 0.35, 15-44: 1.6, 45-64: 1, 65+: 0.5}
usual_ages: {from: 12, to: 69}
urgency: urgent
course: chronic
risks:
  immigrant: 4
  known-hiv: 4
  prior-tuberculosis: 8
  south-asia-stay: 6
  tuberculosis-contact: 12
findings:
  acid-fast-bacilli: 0.18
  angiographic-leakage: 0.42
  blurred-vision: 0.68
  chorioretinitis: 0.52
  choroidal-mass: 0.27
  choroidal-tubercles: 0.35
  cough: 0.13
  course-days: 0.17
  course-hours: 0.02
  course-months: 0.4
  course-weeks: 0.41
  eye-pain: 0.32
  fever: 0.14
  floaters: 0.32
  gradual-vision-loss: 0.4
  high-esr: 0.38
  hilar-lymphadenopathy: 0.22
  irregular-pupil: 0.18
  macular-edema: 0.27
  photophobia: 0.22
  positive-tuberculin-test: 0.9
  red-eye: 0.38
  reduced-visual-acuity: 0.85
  retinal-vasculitis: 0.32
  scleritis: 0.09
  subretinal-fluid: 0.32
  unilateral-disc-swelling: 0.22
  upper-lobe-opacity: 0.15
  uveitis: 0.8
  vitreous-cells: 0.58
  weight-loss: 0.17
