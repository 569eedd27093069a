// input cotangent: normal 0 1
// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>, %arg1: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.abs %arg1 : tensor<17xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %2 = stablehlo.compare GE, %arg1, %1, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %4 = stablehlo.select %2, %3, %arg0 : tensor<17xi1>, tensor<17xf32>
    %5 = stablehlo.select %2, %arg0, %3 : tensor<17xi1>, tensor<17xf32>
    %6 = stablehlo.negate %4 : tensor<17xf32>
    %7 = stablehlo.add %5, %6 : tensor<17xf32>
    return %7 : tensor<17xf32>
  }
}
