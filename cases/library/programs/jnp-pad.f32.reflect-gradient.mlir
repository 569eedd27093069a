// input cotangent: normal 0 1
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<6x7xf32>, %arg1: tensor<3x4xf32>) -> (tensor<3x4xf32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg1, %c) : (tensor<3x4xf32>, tensor<i32>) -> tensor<6x7xf32>
    %1 = call @_pad_2(%arg0) : (tensor<6x7xf32>) -> tensor<3x4xf32>
    return %1 : tensor<3x4xf32>
  }
  func.func private @_pad(%arg0: tensor<3x4xf32>, %arg1: tensor<i32>) -> tensor<6x7xf32> {
    %0 = stablehlo.slice %arg0 [1:3, 0:4] : (tensor<3x4xf32>) -> tensor<2x4xf32>
    %1 = call @_flip(%0) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    %2 = stablehlo.concatenate %1, %arg0, dim = 0 : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
    %3 = stablehlo.slice %2 [3:4, 0:4] : (tensor<5x4xf32>) -> tensor<1x4xf32>
    %4 = call @_flip_0(%3) : (tensor<1x4xf32>) -> tensor<1x4xf32>
    %5 = stablehlo.concatenate %2, %4, dim = 0 : (tensor<5x4xf32>, tensor<1x4xf32>) -> tensor<6x4xf32>
    %6 = stablehlo.slice %5 [0:6, 0:3] : (tensor<6x4xf32>) -> tensor<6x3xf32>
    %7 = call @_flip_1(%6) : (tensor<6x3xf32>) -> tensor<6x3xf32>
    %8 = stablehlo.concatenate %5, %7, dim = 1 : (tensor<6x4xf32>, tensor<6x3xf32>) -> tensor<6x7xf32>
    return %8 : tensor<6x7xf32>
  }
  func.func private @_flip(%arg0: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
  func.func private @_flip_0(%arg0: tensor<1x4xf32>) -> tensor<1x4xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<1x4xf32>
    return %0 : tensor<1x4xf32>
  }
  func.func private @_flip_1(%arg0: tensor<6x3xf32>) -> tensor<6x3xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<6x3xf32>
    return %0 : tensor<6x3xf32>
  }
  func.func private @_pad_2(%arg0: tensor<6x7xf32>) -> tensor<3x4xf32> {
    %0 = stablehlo.slice %arg0 [0:6, 0:4] : (tensor<6x7xf32>) -> tensor<6x4xf32>
    %1 = stablehlo.slice %arg0 [0:6, 4:7] : (tensor<6x7xf32>) -> tensor<6x3xf32>
    %2 = call @_flip_3(%1) : (tensor<6x3xf32>) -> tensor<6x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.pad %2, %cst, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<6x3xf32>, tensor<f32>) -> tensor<6x4xf32>
    %4 = stablehlo.add %0, %3 : tensor<6x4xf32>
    %5 = stablehlo.slice %4 [0:5, 0:4] : (tensor<6x4xf32>) -> tensor<5x4xf32>
    %6 = stablehlo.slice %4 [5:6, 0:4] : (tensor<6x4xf32>) -> tensor<1x4xf32>
    %7 = call @_flip_4(%6) : (tensor<1x4xf32>) -> tensor<1x4xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.pad %7, %cst_0, low = [3, 0], high = [1, 0], interior = [0, 0] : (tensor<1x4xf32>, tensor<f32>) -> tensor<5x4xf32>
    %9 = stablehlo.add %5, %8 : tensor<5x4xf32>
    %10 = stablehlo.slice %9 [0:2, 0:4] : (tensor<5x4xf32>) -> tensor<2x4xf32>
    %11 = stablehlo.slice %9 [2:5, 0:4] : (tensor<5x4xf32>) -> tensor<3x4xf32>
    %12 = call @_flip_5(%10) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.pad %12, %cst_1, low = [1, 0], high = [0, 0], interior = [0, 0] : (tensor<2x4xf32>, tensor<f32>) -> tensor<3x4xf32>
    %14 = stablehlo.add %11, %13 : tensor<3x4xf32>
    return %14 : tensor<3x4xf32>
  }
  func.func private @_flip_3(%arg0: tensor<6x3xf32>) -> tensor<6x3xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<6x3xf32>
    return %0 : tensor<6x3xf32>
  }
  func.func private @_flip_4(%arg0: tensor<1x4xf32>) -> tensor<1x4xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<1x4xf32>
    return %0 : tensor<1x4xf32>
  }
  func.func private @_flip_5(%arg0: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
