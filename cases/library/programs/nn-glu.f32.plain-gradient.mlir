// input cotangent: normal 0 1
// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x7xf32>, %arg1: tensor<2x14xf32>) -> (tensor<2x14xf32> {jax.result_info = "result[0]"}) {
    %0:4 = call @glu(%arg1) : (tensor<2x14xf32>) -> (tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>)
    %1 = call @glu_0(%0#1, %0#2, %0#3, %arg0) : (tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>) -> tensor<2x14xf32>
    return %1 : tensor<2x14xf32>
  }
  func.func private @glu(%arg0: tensor<2x14xf32>) -> (tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>) {
    %0 = stablehlo.slice %arg0 [0:2, 0:7] : (tensor<2x14xf32>) -> tensor<2x7xf32>
    %1 = stablehlo.slice %arg0 [0:2, 7:14] : (tensor<2x14xf32>) -> tensor<2x7xf32>
    %2 = stablehlo.negate %1 : tensor<2x7xf32>
    %3 = stablehlo.exponential %2 : tensor<2x7xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x7xf32>
    %5 = stablehlo.add %4, %3 : tensor<2x7xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x7xf32>
    %7 = stablehlo.divide %6, %5 : tensor<2x7xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x7xf32>
    %9 = stablehlo.subtract %8, %7 : tensor<2x7xf32>
    %10 = stablehlo.multiply %7, %9 : tensor<2x7xf32>
    %11 = stablehlo.multiply %0, %7 : tensor<2x7xf32>
    return %11, %10, %7, %0 : tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>, tensor<2x7xf32>
  }
  func.func private @glu_0(%arg0: tensor<2x7xf32>, %arg1: tensor<2x7xf32>, %arg2: tensor<2x7xf32>, %arg3: tensor<2x7xf32>) -> tensor<2x14xf32> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<2x7xf32>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<2x7xf32>
    %2 = stablehlo.multiply %0, %arg0 : tensor<2x7xf32>
    %3 = stablehlo.concatenate %1, %2, dim = 1 : (tensor<2x7xf32>, tensor<2x7xf32>) -> tensor<2x14xf32>
    return %3 : tensor<2x14xf32>
  }
}
