# yaml-language-server: $schema=../../schema/disease.json
name: Neuroretinitis
synonyms: [Leber idiopathic stellate neuroretinitis, Bartonella neuroretinitis, optic disc edema with macular star]
mondo: MONDO:0000958
icd10cm: [H30]
expected: 0.0000008
ages: {"<15": 1.1, 15-44: 1.7, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 8, to: 60}
urgency: urgent
course: acute
risks:
  cat-contact: 8
  recent-viral-illness: 3
findings:
  afferent-pupillary-defect: 0.52
  angiographic-leakage: 0.45
  bartonella: 0.52
  blurred-vision: 0.62
  central-vision-loss: 0.45
  chorioretinitis: 0.2
  course-days: 0.55
  course-hours: 0.07
  course-months: 0.03
  course-weeks: 0.35
  enlarged-blind-spot: 0.22
  eye-pain: 0.15
  fever: 0.35
  flu-like-illness: 0.22
  headache: 0.3
  high-crp: 0.25
  high-esr: 0.3
  lymphadenopathy: 0.17
  macular-edema: 0.52
  macular-star: 0.88
  monocular-vision-loss: 0.7
  optic-nerve-enhancement: 0.12
  painless-vision-loss: 0.65
  papilledema: 0.93
  reduced-visual-acuity: 0.92
  retinal-hemorrhages: 0.22
  subretinal-fluid: 0.52
  unilateral-disc-swelling: 0.82
  vitreous-cells: 0.38
