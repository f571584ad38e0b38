# yaml-language-server: $schema=../../schema/disease.json
name: Marfan syndrome
synonyms: [Marfan's syndrome, Marfan disease, fibrillin-1 disorder]
mondo: MONDO:0007947
icd10cm: [Q87.4]
prior: 0.000015
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.5, 65+: 0.1}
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
  fbn1-mutation: 0.9
  course-months: 0.88
  marfanoid-habitus: 0.82
  tall-stature: 0.8
  arachnodactyly: 0.78
  dilated-aortic-root: 0.78
  tall-thin-habitus: 0.72
  chest-wall-deformity: 0.6
  high-arched-palate: 0.6
  joint-hypermobility: 0.58
  myopia: 0.58
  scoliosis: 0.52
  lens-dislocation: 0.5
  stretch-marks: 0.48
  thoracic-aortic-dilation: 0.48
  echo-mitral-prolapse: 0.48
  flat-feet: 0.45
  echo-mitral-regurgitation: 0.32
  echo-aortic-regurgitation: 0.3
  blurred-vision: 0.27
  back-pain: 0.27
  midsystolic-click: 0.25
  downslanting-eyes: 0.25
  chest-pain: 0.22
  small-chin: 0.22
  exertional-dyspnea: 0.2
  early-diastolic-murmur: 0.18
  palpitations: 0.18
  pneumothorax-on-imaging: 0.06
  course-hours: 0.05
  course-weeks: 0.04
  course-days: 0.03
