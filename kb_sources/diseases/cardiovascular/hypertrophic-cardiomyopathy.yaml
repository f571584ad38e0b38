# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic cardiomyopathy
synonyms:
  - HCM
  - HOCM
  - hypertrophic obstructive cardiomyopathy
  - idiopathic hypertrophic subaortic stenosis
mondo: MONDO:0005045
icd10cm: [I42.1, I42.2]
icd9cm: ["425.1", {code: "425.4", share: 0.05}]
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.15
  congestive-heart-failure: 0.12
  mitral-regurgitation: 0.2
risks:
  athlete: 4
  family-cardiomyopathy: 40
  family-coronary-disease: 1.3
  family-sudden-death: 35
findings:
  apical-murmur: 0.2
  asymmetric-septal-hypertrophy: 0.985
  bibasilar-crackles: 0.025
  bisferiens-pulse: 0.2
  cardiac-arrest: 0.2
  cardiomegaly: 0.025
  chest-pain: 0.2
  chest-tightness: 0.025
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.2
  diastolic-dysfunction: 0.5
  displaced-apex: 0.2
  dizziness: 0.5
  ecg-atrial-fibrillation: 0.025
  ecg-left-axis: 0.2
  ecg-lvh: 0.8
  ecg-preexcitation: 0.025
  ecg-q-waves: 0.2
  ecg-st-depression: 0.025
  ecg-t-wave-inversion: 0.5
  echo-mitral-regurgitation: 0.2
  episodic-course: 0.2
  exercise-intolerance: 0.2
  exertional-chest-pain: 0.2
  exertional-dyspnea: 0.5
  exertional-syncope: 0.5
  fatigue: 0.2
  high-bnp: 0.2
  holosystolic-murmur: 0.2
  incidental-presentation: 0.5
  lasting-minutes: 0.2
  left-atrial-enlargement: 0.5
  left-sternal-border-murmur: 0.8
  murmur-louder-with-valsalva: 0.8
  murmur-radiating-to-axilla: 0.025
  orthopnea: 0.025
  palpitations: 0.5
  paradoxical-split-s2: 0.025
  positional-murmur: 0.2
  precordial-thrill: 0.025
  presyncope: 0.2
  prominent-a-wave: 0.2
  rapid-recovery: 0.2
  relief-with-rest: 0.2
  s4-gallop: 0.5
  seconds-long-pain: 0.025
  strenuous-exercise: 0.2
  substernal-chest-pain: 0.025
  sudden-onset: 0.2
  sustained-apical-impulse: 0.5
  symptoms-resolved: 0.2
  syncope: 0.5
  syncope-without-warning: 0.2
  systolic-anterior-motion: 0.8
  systolic-ejection-murmur: 0.8
  ventricular-arrhythmia: 0.2
