// input a: whole -2 2
// input b: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2x5xi32>) -> (tensor<3x2xi32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.reduce(%arg1 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<2x5xi32>, tensor<i32>) -> tensor<2xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.reduce(%arg0 init: %c_0) applies stablehlo.add across dimensions = [1] : (tensor<3x4xi32>, tensor<i32>) -> tensor<3xi32>
    %2 = stablehlo.dot_general %1, %0, contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<3xi32>, tensor<2xi32>) -> tensor<3x2xi32>
    return %2 : tensor<3x2xi32>
  }
}
