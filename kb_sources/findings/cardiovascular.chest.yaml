relief-with-leg-elevation:
  name: Leg symptoms eased by elevation
  kind: symptom
  background: 0.003
  wordings: ["{relieved|improves|better} with leg elevation", "{better|improves} raising legs", "{relieved|better} with compression stockings"]
crescendo-chest-pain:
  name: Chest pain in a crescendo pattern
  is_a: [chest-pain]
  kind: symptom
  background: 0.002
  wordings: [crescendo chest pain, "chest pain increasing frequency", "chest pain more frequent", "chest pain with {less|minimal} exertion"]
ecg-multiform-p-waves:
  name: P waves of three or more shapes
  kind: routine-test
  background: 0.0003
  wordings: ["{three|multiple|different|varying} P wave morphologies", "multiform P waves"]
positive-carotid-massage:
  name: Pause or fall in pressure on carotid massage
  kind: sign
  background: 0.0005
  wordings: ["carotid massage {asystole|pause|syncope}", "positive carotid sinus massage"]
symptoms-with-neck-pressure:
  name: Faintness with neck pressure
  kind: symptom
  background: 0.0003
  wordings: ["{faint|syncope|dizzy} tight collar", "{faint|syncope|lightheaded} while shaving", "{fainted|syncope} turning head"]
iliac-vein-compression:
  name: Left iliac vein compressed by the iliac artery
  kind: costly-test
  background: 0.001
  wordings: ["{compressed|compression|narrowed|stenosis} common iliac vein", "iliac venous spur"]
aortic-sinus-outpouching:
  name: Outpouching of an aortic sinus
  kind: costly-test
  background: 0.0001
  wordings: ["windsock deformity", "aneurysmal {right|non} coronary sinus", "aneurysmal noncoronary sinus", "shunt aortic root to right {atrium|ventricle}"]
