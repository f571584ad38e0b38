# yaml-language-server: $schema=../../schema/disease.json
name: Aortic regurgitation
synonyms: [aortic incompetence, aortic insufficiency, aortic valve regurgitation]
mondo: MONDO:0005648
icd10cm: [I35.1, I06.1]
icd9cm: ["395.1", {code: "424.1", share: 0.25}, "746.4"]
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.25
risks:
  immigrant: 1.5
  injection-drug-use: 2
  known-aortic-aneurysm: 8
  known-connective-tissue-disorder: 40
  known-hypertension: 1.4
  known-spondylitis: 8
  known-turner-syndrome: 10
  known-valve-disease: 18
  prior-rheumatic-fever: 30
  tall-stature: 1.5
findings:
  aortic-area-murmur: 0.2
  aortic-runoff-signs: 0.5
  apical-murmur: 0.025
  bibasilar-crackles: 0.2
  bicuspid-aortic-valve: 0.2
  bilateral-leg-edema: 0.2
  bisferiens-pulse: 0.2
  bounding-pulse: 0.8
  cardiomegaly: 0.5
  chest-pain: 0.2
  chest-wall-deformity: 0.025
  cough: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  diastolic-rumble: 0.2
  dilated-aortic-root: 0.5
  dilated-left-ventricle: 0.5
  displaced-apex: 0.5
  dizziness: 0.2
  early-diastolic-murmur: 0.985
  ecg-lvh: 0.5
  echo-aortic-regurgitation: 0.985
  elevated-blood-pressure: 0.5
  episodic-dyspnea: 0.025
  exercise-intolerance: 0.5
  exertional-chest-pain: 0.2
  exertional-dyspnea: 0.8
  fatigue: 0.5
  femoral-bruit: 0.2
  fever: 0.025
  high-bnp: 0.2
  hyperdynamic-precordium: 0.5
  incidental-presentation: 0.2
  joint-hypermobility: 0.025
  jugular-venous-distension: 0.025
  left-sternal-border-murmur: 0.8
  lens-dislocation: 0.025
  low-ejection-fraction: 0.2
  murmur-louder-with-handgrip: 0.5
  murmur-softer-with-valsalva: 0.2
  new-murmur: 0.025
  orthopnea: 0.2
  palpitations: 0.5
  paroxysmal-nocturnal-dyspnea: 0.2
  precordial-thrill: 0.025
  progressive-dyspnea: 0.5
  pulmonary-edema: 0.025
  s3-gallop: 0.2
  soft-s1: 0.2
  sudden-dyspnea: 0.025
  sweating: 0.025
  syncope: 0.025
  systolic-ejection-murmur: 0.2
  tachycardia: 0.2
  tall-thin-habitus: 0.025
  throbbing-headache: 0.025
  treponemal-test: 0.025
  valve-vegetation: 0.025
  water-hammer-pulse: 0.5
  wide-pulse-pressure: 0.8
