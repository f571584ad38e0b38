# yaml-language-server: $schema=../../schema/disease.json
name: Aortic regurgitation
synonyms: [aortic incompetence, aortic insufficiency, aortic valve insufficiency, aortic valve regurgitation, leaky aortic valve]
mondo: MONDO:0005648
icd10cm: [I35.1, I06.1]
icd9cm: ["395.1", {code: "424.1", share: 0.25}, "746.4"]
expected: 0.00015
ages: {"<15": 0.08, 15-44: 0.4, 45-64: 1.2, 65+: 2.5}
usual_ages: {from: 25, to: 85}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.25
risks:
  immigrant: 1.5
  injection-drug-use: 2
  known-aortic-aneurysm: 8
  known-congenital-heart-disease: 5
  known-connective-tissue-disorder: 40
  known-hypertension: 1.4
  known-spondylitis: 8
  known-turner-syndrome: 10
  known-valve-disease: 18
  prior-endocarditis: 10
  prior-rheumatic-fever: 30
  tall-stature: 1.5
findings:
  aortic-area-murmur: 0.17
  aortic-runoff-signs: 0.3
  apical-murmur: 0.03
  bibasilar-crackles: 0.17
  bicuspid-aortic-valve: 0.17
  bilateral-leg-edema: 0.17
  bisferiens-pulse: 0.07
  bounding-pulse: 0.45
  cardiomegaly: 0.42
  chest-pain: 0.17
  chest-wall-deformity: 0.03
  cough: 0.08
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.75
  course-weeks: 0.15
  diastolic-rumble: 0.17
  dilated-aortic-root: 0.42
  dilated-left-ventricle: 0.42
  displaced-apex: 0.42
  dizziness: 0.17
  dyspnea: 0.7
  early-diastolic-murmur: 0.75
  ecg-lvh: 0.42
  echo-aortic-regurgitation: 0.95
  elevated-blood-pressure: 0.42
  episodic-dyspnea: 0.03
  exercise-intolerance: 0.42
  exertional-chest-pain: 0.17
  exertional-dyspnea: 0.66
  fatigue: 0.42
  femoral-bruit: 0.04
  fever: 0.03
  generalized-weakness: 0.19
  high-bnp: 0.17
  hyperdynamic-precordium: 0.42
  incidental-presentation: 0.17
  joint-hypermobility: 0.03
  jugular-venous-distension: 0.03
  left-sternal-border-murmur: 0.66
  lens-dislocation: 0.03
  low-ejection-fraction: 0.17
  marfanoid-habitus: 0.05
  murmur-louder-with-handgrip: 0.2
  murmur-softer-with-valsalva: 0.17
  new-murmur: 0.03
  orthopnea: 0.17
  palpitations: 0.42
  paroxysmal-nocturnal-dyspnea: 0.17
  precordial-thrill: 0.03
  progressive-course: 0.25
  progressive-dyspnea: 0.42
  pulmonary-edema: 0.03
  s3-gallop: 0.17
  soft-s1: 0.17
  sudden-dyspnea: 0.03
  sweating: 0.03
  symptoms-worse-lying-down: 0.22
  syncope: 0.03
  systolic-ejection-murmur: 0.17
  tachycardia: 0.17
  tall-thin-habitus: 0.03
  thoracic-aortic-dilation: 0.25
  throbbing-headache: 0.03
  treponemal-test: 0.03
  valve-vegetation: 0.03
  water-hammer-pulse: 0.42
  wide-pulse-pressure: 0.66
