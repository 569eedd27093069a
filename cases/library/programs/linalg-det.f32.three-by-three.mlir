// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3x3xf32>) -> (tensor<4xf32> {jax.result_info = "result"}) {
    %0 = call @det(%arg0) : (tensor<4x3x3xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func private @det(%arg0: tensor<4x3x3xf32>) -> tensor<4xf32> {
    %0 = stablehlo.slice %arg0 [0:4, 0:1, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %2 = stablehlo.slice %arg0 [0:4, 1:2, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %3 = stablehlo.reshape %2 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %4 = stablehlo.multiply %1, %3 : tensor<4xf32>
    %5 = stablehlo.slice %arg0 [0:4, 2:3, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %7 = stablehlo.multiply %4, %6 : tensor<4xf32>
    %8 = stablehlo.slice %arg0 [0:4, 0:1, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %9 = stablehlo.reshape %8 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %10 = stablehlo.slice %arg0 [0:4, 1:2, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %11 = stablehlo.reshape %10 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %12 = stablehlo.multiply %9, %11 : tensor<4xf32>
    %13 = stablehlo.slice %arg0 [0:4, 2:3, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %14 = stablehlo.reshape %13 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %15 = stablehlo.multiply %12, %14 : tensor<4xf32>
    %16 = stablehlo.add %7, %15 : tensor<4xf32>
    %17 = stablehlo.slice %arg0 [0:4, 0:1, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %18 = stablehlo.reshape %17 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %19 = stablehlo.slice %arg0 [0:4, 1:2, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<4xf32>
    %22 = stablehlo.slice %arg0 [0:4, 2:3, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %23 = stablehlo.reshape %22 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %24 = stablehlo.multiply %21, %23 : tensor<4xf32>
    %25 = stablehlo.add %16, %24 : tensor<4xf32>
    %26 = stablehlo.slice %arg0 [0:4, 0:1, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %28 = stablehlo.slice %arg0 [0:4, 1:2, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %29 = stablehlo.reshape %28 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %30 = stablehlo.multiply %27, %29 : tensor<4xf32>
    %31 = stablehlo.slice %arg0 [0:4, 2:3, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %32 = stablehlo.reshape %31 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %33 = stablehlo.multiply %30, %32 : tensor<4xf32>
    %34 = stablehlo.subtract %25, %33 : tensor<4xf32>
    %35 = stablehlo.slice %arg0 [0:4, 0:1, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %36 = stablehlo.reshape %35 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %37 = stablehlo.slice %arg0 [0:4, 1:2, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %38 = stablehlo.reshape %37 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %39 = stablehlo.multiply %36, %38 : tensor<4xf32>
    %40 = stablehlo.slice %arg0 [0:4, 2:3, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %42 = stablehlo.multiply %39, %41 : tensor<4xf32>
    %43 = stablehlo.subtract %34, %42 : tensor<4xf32>
    %44 = stablehlo.slice %arg0 [0:4, 0:1, 1:2] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %45 = stablehlo.reshape %44 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %46 = stablehlo.slice %arg0 [0:4, 1:2, 0:1] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %47 = stablehlo.reshape %46 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %48 = stablehlo.multiply %45, %47 : tensor<4xf32>
    %49 = stablehlo.slice %arg0 [0:4, 2:3, 2:3] : (tensor<4x3x3xf32>) -> tensor<4x1x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<4x1x1xf32>) -> tensor<4xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4xf32>
    %52 = stablehlo.subtract %43, %51 : tensor<4xf32>
    return %52 : tensor<4xf32>
  }
}
