# yaml-language-server: $schema=../../schema/disease.json
name: Marfan syndrome
synonyms: [Marfan's syndrome, Marfan disease, fibrillin-1 disorder]
mondo: MONDO:0007947
icd10cm: [Q87.4]
expected: 0.000015
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 3, to: 48}
urgency: routine
course: chronic
causes:
  aortic-dissection: 0.1
  mitral-valve-prolapse: 0.45
  aortic-regurgitation: 0.25
risks:
  family-aneurysm: 15
  family-sudden-death: 8
  family-similar-illness: 8
  prior-pneumothorax: 10
findings:
  abdominal-hernia: 0.15
  aortic-intimal-flap: 0.08
  apical-murmur: 0.28
  arachnodactyly: 0.78
  back-pain: 0.27
  blurred-vision: 0.27
  chest-pain: 0.22
  chest-wall-deformity: 0.6
  course-days: 0.03
  course-hours: 0.05
  course-months: 0.88
  course-weeks: 0.04
  detached-retina: 0.05
  dilated-aortic-root: 0.78
  dilated-left-ventricle: 0.22
  downslanting-eyes: 0.25
  early-diastolic-murmur: 0.18
  echo-aortic-regurgitation: 0.3
  echo-mitral-prolapse: 0.48
  echo-mitral-regurgitation: 0.32
  enophthalmos: 0.15
  exertional-dyspnea: 0.2
  fatigue: 0.3
  fbn1-mutation: 0.9
  flat-feet: 0.45
  high-arched-palate: 0.6
  incidental-presentation: 0.3
  joint-hypermobility: 0.58
  joint-pain: 0.3
  kyphosis: 0.2
  lens-dislocation: 0.5
  malocclusion: 0.3
  marfanoid-habitus: 0.82
  midsystolic-click: 0.25
  myopia: 0.58
  palpitations: 0.18
  pneumothorax-on-imaging: 0.06
  reduced-visual-acuity: 0.3
  scoliosis: 0.52
  small-chin: 0.22
  stretch-marks: 0.48
  sudden-chest-pain: 0.08
  tall-stature: 0.8
  tall-thin-habitus: 0.72
  thoracic-aortic-dilation: 0.48
