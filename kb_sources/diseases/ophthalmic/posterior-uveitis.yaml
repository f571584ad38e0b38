# yaml-language-server: $schema=../../schema/disease.json
name: Posterior uveitis
synonyms: [chorioretinitis, choroiditis, retinochoroiditis, multifocal choroiditis, birdshot chorioretinopathy]
mondo: MONDO:0006918
icd10cm: [H30]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1.4, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 14, to: 70}
urgency: urgent
course: relapsing
broader: uveitis
risks:
  known-autoimmune-disease: 3
  known-immunocompromise: 3
  known-sarcoidosis: 15
  prior-tuberculosis: 4
findings:
  angiographic-leakage: 0.55
  bilateral-vision-loss: 0.28
  blurred-vision: 0.85
  central-vision-loss: 0.2
  chorioretinitis: 0.8
  choroidal-thickening: 0.18
  course-days: 0.25
  course-months: 0.3
  course-weeks: 0.45
  episodic-course: 0.22
  eye-pain: 0.15
  floaters: 0.7
  glare: 0.1
  gradual-vision-loss: 0.35
  headache: 0.1
  high-ace: 0.08
  high-esr: 0.2
  macular-edema: 0.3
  metamorphopsia: 0.15
  monocular-vision-loss: 0.35
  night-blindness: 0.12
  outer-retinal-disruption: 0.15
  painless-vision-loss: 0.45
  photophobia: 0.2
  photopsia: 0.25
  red-eye: 0.15
  reduced-visual-acuity: 0.75
  retinal-hemorrhages: 0.15
  retinal-vasculitis: 0.3
  retinal-white-dots: 0.12
  retinal-whitening: 0.22
  steroid-responsive: 0.4
  subretinal-fluid: 0.12
  toxoplasma: 0.15
  unilateral-blurred-vision: 0.5
  unilateral-disc-swelling: 0.12
  uveitis: 0.8
  visual-field-defect: 0.25
  vitreous-cells: 0.75
