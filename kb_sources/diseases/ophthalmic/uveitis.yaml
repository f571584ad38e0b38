# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Uveitis
synonyms: [intraocular inflammation, panuveitis, intermediate uveitis]
mondo: MONDO:0020283
icd10cm: [H44.11]
expected: 0.0000087
ages: {"<15": 0.31, 15-44: 1.5, 45-64: 1.4, 65+: 0.75}
usual_ages: {from: 17, to: 72}
urgency: urgent
course: relapsing
risks:
  eye-trauma: 4.2
  family-spondylitis: 2.8
  known-autoimmune-disease: 3
  known-immunocompromise: 1.6
  known-inflammatory-bowel-disease: 2.8
  known-psoriasis: 1.9
  known-sarcoidosis: 15
  known-spondylitis: 8.5
  prior-tuberculosis: 1.8
  recent-eye-surgery: 2.2
findings:
  ana-positive: 0.07
  angiographic-leakage: 0.23
  anterior-chamber-pus: 0.046
  bilateral-red-eyes: 0.07
  blurred-vision: 0.72
  cataract: 0.07
  central-vision-loss: 0.084
  chorioretinitis: 0.34
  corneal-clouding: 0.058
  course-days: 0.43
  course-hours: 0.16
  course-months: 0.16
  course-weeks: 0.25
  episodic-course: 0.2
  eye-irritation: 0.12
  eye-movement-pain: 0.087
  eye-pain: 0.56
  floaters: 0.38
  headache: 0.13
  high-crp: 0.15
  high-esr: 0.13
  high-eye-pressure: 0.07
  hla-b27: 0.24
  inflammatory-back-pain: 0.093
  irregular-pupil: 0.16
  joint-pain: 0.081
  lacrimation: 0.28
  low-eye-pressure: 0.07
  macular-edema: 0.17
  metamorphopsia: 0.063
  miosis: 0.17
  painless-vision-loss: 0.19
  periorbital-headache: 0.15
  photophobia: 0.56
  photopsia: 0.1
  red-eye: 0.57
  reduced-visual-acuity: 0.56
  retinal-vasculitis: 0.13
  retro-orbital-pain: 0.07
  sacroiliitis: 0.087
  severe-eye-pain: 0.13
  sluggish-pupils: 0.15
  steroid-responsive: 0.43
  sudden-onset: 0.23
  tender-globe: 0.15
  unilateral-blurred-vision: 0.28
  unilateral-disc-swelling: 0.05
  unilateral-eyelid-swelling: 0.046
  unilateral-red-eye: 0.44
  uveitis: 0.87
  vision-loss: 0.16
  visual-field-defect: 0.1
  vitreous-cells: 0.4
  watery-eye-discharge: 0.07
